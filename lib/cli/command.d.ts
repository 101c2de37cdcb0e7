/** What a subcommand is, and the options that subcommands choose from. */
import { InputError } from '../base/shape.js';
/** `value` names what follows an option in the help. One without it is a switch. */
export declare const OPTIONS: {
    readonly 'state-dir': {
        readonly value: 'DIR';
        readonly help: '数据文件夹，默认和 DSH 共用：$DSH_HOME/mianmian 或 ~/.dsh/mianmian';
    };
    readonly persona: {
        readonly value: 'ID';
        readonly help: '角色的 id，或人设文件的路径；默认是 DSH 里选的那个';
    };
    readonly seed: {
        readonly value: 'S';
        readonly help: '随机种子：种子相同，经历就相同';
    };
    readonly days: {
        readonly value: 'N';
        readonly help: '模拟多少天，1 到 3650，默认 30';
    };
    readonly user: {
        readonly value: 'KIND';
        readonly help: '只模拟一种用户：kind、needy、rude 或 absent';
    };
    readonly temporary: {
        readonly help: '从头认识，聊完就忘，不读也不写存档';
    };
    readonly overwrite: {
        readonly help: '覆盖已有的';
    };
    readonly json: {
        readonly help: '输出 JSON';
    };
};
export type OptionName = keyof typeof OPTIONS;
export type Options = {
    readonly [Name in OptionName]?: (typeof OPTIONS)[Name] extends {
        value: string;
    } ? string : boolean;
};
export interface Call {
    readonly options: Options;
    readonly argument?: string;
    /** Absolute. */
    readonly stateDir: string;
}
/** The same answer for programs and for people. */
export interface Answer {
    readonly data: unknown;
    readonly text: string;
}
export interface Command {
    readonly summary: string;
    /** As the help shows it: `<needed>` or `[optional]`. */
    readonly argument?: string;
    readonly options: readonly OptionName[];
    /** Gives nothing if it has printed as it went. */
    run(call: Call): Promise<Answer | undefined>;
}
/** The command line itself is wrong, as opposed to a file or a name in it. */
export declare class UsageError extends InputError {
}
export declare const print: (line: string) => void;
export declare const warn: (message: string) => void;

/** What a subcommand is, and the options that subcommands choose from. */
import { InputError } from '../base/shape.js';
/** `value` names what follows an option in the help. One without it is a switch. */
export const OPTIONS = {
    'state-dir': { value: 'DIR', help: '数据文件夹，默认和 DSH 共用：$DSH_HOME/mianmian 或 ~/.dsh/mianmian' },
    persona: { value: 'ID', help: '角色的 id，或人设文件的路径；默认是 DSH 里选的那个' },
    seed: { value: 'S', help: '随机种子：种子相同，经历就相同' },
    days: { value: 'N', help: '模拟多少天，1 到 3650，默认 30' },
    user: { value: 'KIND', help: '只模拟一种用户：kind、needy、rude 或 absent' },
    temporary: { help: '从头认识，聊完就忘，不读也不写存档' },
    overwrite: { help: '覆盖已有的' },
    json: { help: '输出 JSON' },
};
/** The command line itself is wrong, as opposed to a file or a name in it. */
export class UsageError extends InputError {
}
export const print = (line) => void process.stdout.write(`${line}\n`);
export const warn = (message) => void process.stderr.write(`mianmian：${message}\n`);

declare interface Agent {
    readonly ctx: HostContext;
    readonly session: Session;
    readonly status: 'idle' | 'running';
    readonly inbox: {
        readonly nextTurn: readonly HostMessage[];
        readonly nextStep: readonly HostMessage[];
        prepend(target: 'next-turn', message: HostMessage): void;
        remove(id: string): boolean;
    };
    /** On a host that fixes the model and its effort before each step. */
    readonly model?: {
        current(): CallConfig | undefined;
        select(choice: CallConfig): unknown;
    };
    steer(message: HostMessage): void;
    followup(message: HostMessage): void;
    cancel(cause: {
        kind: 'user';
    }, options: {
        keepInbox: boolean;
    }): void;
    whenIdle(): Promise<void>;
}

/** Never rejects: the host must boot, with her or without. */
export declare function apply(host: HostContext, config?: unknown): Promise<void>;

declare interface Assembly {
    readonly sections: readonly {
        readonly name: string;
        readonly text: string;
    }[];
    readonly contexts: readonly unknown[];
    /** Later hosts attach the tools afterwards. */
    readonly tools?: readonly {
        readonly name: string;
    }[];
    readonly variables: Readonly<Record<string, string | undefined>>;
}

/** A picture in the host's store. */
declare interface Attachment {
    readonly attachmentId: string;
    readonly mediaType: string;
}

declare interface Block {
    readonly type: string;
    readonly text?: string;
    /** Of a tool call. */
    readonly name?: string;
    readonly arguments?: string;
    /** Of a picture. */
    readonly attachment?: Attachment;
    /** Of a tool's result. */
    readonly content?: readonly Block[];
}

declare interface CallConfig {
    readonly provider: string;
    readonly model: string;
    readonly reasoningEffort?: string;
    readonly maxTokens?: number;
}

declare type Chunk = {
    readonly type: 'block-start';
    readonly index: number;
    readonly blockType: string;
} | {
    readonly type: 'text-delta' | 'reasoning-delta';
    readonly index: number;
    readonly text: string;
} | {
    readonly type: 'tool-call-delta';
    readonly index: number;
    readonly name?: string;
} | {
    readonly type: 'block-end';
    readonly index: number;
    readonly block: Block;
} | {
    readonly type: 'usage';
    readonly usage: Usage;
} | Finish;

declare interface CommandDefinition {
    readonly name: string;
    readonly description: string;
    readonly input?: {
        readonly hint: string;
    };
    readonly recordInput?: boolean;
    handler(call: {
        agent: Agent;
        rawInput: string;
    }): CommandResult | Promise<CommandResult>;
}

declare interface CommandResult {
    readonly kind: 'success' | 'error';
    readonly text: string;
}

/** The codes are DSH's. */
declare interface Failure {
    readonly code: string;
    readonly message: string;
    readonly status?: number;
}

declare interface Finish {
    readonly type: 'finish';
    readonly reason: {
        readonly kind: string;
        readonly failure?: Failure;
    };
}

/** A Cordis context. Whatever is registered through it is removed when the plugin unloads. */
declare interface HostContext {
    /** `uid` is null once the plugin has been told to unload. */
    readonly fiber: {
        readonly uid: number | null;
    };
    /** What is made through it outlives the plugin. */
    readonly root: HostContext;
    readonly systemPrompt: {
        section(section: {
            name: string;
            order: number;
            text: string;
        }): () => void;
        variable(name: string, provider: (context: {
            agent?: Agent;
        }) => string): () => void;
        assemble(context: {
            agent?: Agent;
        }): Promise<Assembly>;
    };
    on<E extends keyof HostEvents>(event: E, listener: HostEvents[E], options?: {
        prepend?: boolean;
    }): () => void;
    get<S extends keyof HostServices>(service: S): HostServices[S] | undefined;
    /** Runs `use` whenever the services are there. `Services` types those that `HostServices` does not name. */
    inject<Services = HostServices>(services: readonly string[], use: (scope: HostContext & Services) => unknown): unknown;
    effect(start: () => () => unknown): unknown;
}

declare interface HostEvents {
    'agent/created'(event: {
        agent: Agent;
    }): void;
    'agent/disposed'(event: {
        agent: Agent;
    }): void;
    'agent/status'(event: {
        agent: Agent;
        status: Agent['status'];
    }): void;
    'agent/inbox/inserted'(event: {
        agent: Agent;
        message: HostMessage;
    }): void;
    'agent/inbox/claimed'(event: {
        agent: Agent;
        message: HostMessage;
    }): void;
    'agent/pre-step'(step: Step, next: () => Promise<StepDecision>): Promise<StepDecision>;
    'agent/request'(event: {
        agent: Agent;
        signal: AbortSignal;
    }, next: () => Promise<CallConfig>): Promise<CallConfig>;
    'agent/turn-stopping'(event: {
        agent: Agent;
        signal: AbortSignal;
    }): Promise<void>;
    'commands/change'(): void;
    'llm/stream'(request: ModelRequest, next: () => Stream): Stream;
    'session/event'(session: Session, event: SessionEvent): void;
    'system-prompt/assemble'(assembly: Assembly, context: {
        agent?: Agent;
    }, next: () => Promise<Assembly>): Promise<Assembly>;
    'tools/result'(call: {
        name: string;
        agent?: Agent;
        parent?: unknown;
    }, result: {
        isError?: boolean;
    }): void;
}

declare interface HostMessage {
    readonly id: string;
    readonly role: string;
    readonly content: readonly Block[];
    readonly source: Source;
}

/** Any of these may be missing from a profile. A file that alone uses a service declares it there, by merging. */
declare interface HostServices {
    agentDefaultModel: {
        currentSelection(): CallConfig;
    };
    agents: {
        get(id: string): Agent | undefined;
        list?(): Agent[];
    };
    agentPresets: {
        readonly roots?: readonly {
            readonly path: string;
            readonly trust: string;
        }[];
        composedPreset(context: HostContext): string | undefined;
        /** Resolves to the way to withdraw it. */
        register?(preset: PresetDefinition): Promise<(() => unknown) | undefined>;
        resolve?(id: string): Promise<{
            readonly broken?: string;
        }>;
    };
    attachments: {
        saveImage(picture: {
            data: Uint8Array;
            mediaType: string;
        }): Promise<Attachment>;
        readImage(ref: Attachment): Promise<{
            ref: Attachment;
            data: Uint8Array;
        }>;
    };
    commands: {
        register(command: CommandDefinition): () => void;
        /** With no agent, among the global commands. */
        find(agent: Agent | undefined, name: string): unknown;
        execute(agent: Agent, line: string, images: readonly never[], signal: AbortSignal): Promise<unknown>;
    };
    headlessStartup: unknown;
    llm: {
        stream(request: ModelRequest): Stream;
        resolveModelInfo(provider: string, model: string, signal?: AbortSignal): Promise<ModelInfo>;
    };
    /** On recent hosts. `installAnchor` is the path of the host's package.json. */
    profileContext: {
        readonly installAnchor?: string;
    };
    sessions: {
        flush(session: Session): Promise<unknown>;
    };
    /** Through an agent's context, `register` and `restrict` touch that chat alone. */
    tools: {
        get(name: string): object | undefined;
        register(tool: object): () => void;
        restrict?(filter: {
            allow: readonly string[];
        }): () => void;
    };
    web: {
        search(asked: {
            query: string;
            maxResults: number;
        }, signal: AbortSignal): Promise<{
            content?: string;
            sources: Page[];
        }>;
    };
    workspaceRegistry: {
        readonly archivedSessionIds?: readonly string[];
    };
}

export declare const inject: string[];

declare type ModelInfo = {
    reasoning?: {
        efforts: {
            id: string;
        }[];
    };
    inputModalities?: string[];
};

declare interface ModelRequest extends CallConfig {
    readonly messages: readonly HostMessage[];
    readonly system?: string;
    readonly tools?: readonly {
        readonly name: string;
    }[];
    /** On recent hosts, every tool that the chat has ever had. They are all sent. */
    readonly toolHistory?: unknown;
    readonly sessionId?: string;
    /** Set on the host's side requests: `session-title`, `compaction`. */
    readonly purpose?: string;
    readonly signal?: AbortSignal;
}

declare const name_2 = "mianmian";
export { name_2 as name }

declare type Page = Partial<Record<'title' | 'publishedAt' | 'summary' | 'snippet', string>>;

declare interface PresetDefinition {
    readonly id: string;
    readonly name: string;
    readonly description: string;
    readonly plugins: readonly object[];
}

declare interface Session {
    readonly id: string;
    readonly header: {
        readonly version?: number;
        readonly cwd?: string;
        readonly origin?: string;
        readonly delegationDepth?: number;
    };
    /** A host has one of these two: read them with `eventsOf`. */
    readonly events?: readonly SessionEvent[];
    snapshotEvents?(): readonly SessionEvent[];
    requestHeader?(): {
        readonly config: CallConfig;
    } | undefined;
}

declare interface SessionEvent {
    readonly type: string;
    readonly time?: number;
    readonly data: {
        /** Of `user/message`. */
        readonly id?: string;
        readonly source?: Source;
        readonly content?: readonly Block[];
        /** Of `tool/call` and `command/run`. */
        readonly name?: string;
        /** Of `assistant/message`. */
        readonly message?: HostMessage;
        /** Of `compaction/end`, when it failed. */
        readonly error?: unknown;
        /** Of `turn/end`. The inner reason says who aborted it. */
        readonly reason?: {
            readonly kind: string;
            readonly reason?: {
                readonly kind: string;
            };
            readonly error?: Failure;
        };
    };
}

/** Add no field of our own: a later host refuses to migrate a log that has one. */
declare interface Source {
    readonly kind: string;
    readonly plugin?: string;
    readonly clientTimeZone?: string;
    readonly rpcId?: string;
    readonly form?: string;
    readonly summary?: string;
    readonly provider?: string;
    readonly model?: string;
    readonly replayState?: unknown;
}

declare interface Step {
    readonly agent: Agent;
    readonly messages: readonly HostMessage[];
    /** From 1 in each turn. */
    readonly step: number;
    readonly signal: AbortSignal;
}

declare type StepDecision = {
    kind: 'reject';
} | {
    kind: 'enter';
    messages: readonly HostMessage[];
};

declare type Stream = AsyncIterable<Chunk>;

declare type Usage = Readonly<Record<string, number | undefined>>;

export { }

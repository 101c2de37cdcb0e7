import type { Agent, HostMessage, HostServices, ModelRequest, PresetDefinition } from './host.js';
/** A message of the plugin's own. The stock UI shows `summary`, folded over `text`. */
export declare function ourMessage(agent: Agent, text: string, summary: string): HostMessage;
export declare const isOurs: ({ source }: HostMessage) => boolean;
/** Whether the model is given these words, be the system prompt a field of the request or one of its messages. */
export declare const carries: (request: ModelRequest, words: string) => boolean;
/** Puts a preset in the picker: by registration where the host has that, else as a folder, which a user may edit. */
export declare function offerPreset(presets: HostServices['agentPresets'], preset: PresetDefinition): Promise<void>;

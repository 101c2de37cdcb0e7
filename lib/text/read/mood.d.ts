export declare function readMood(message: string): 'low' | 'happy' | undefined;

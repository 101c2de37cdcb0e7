export declare function splitLine(line: string): string[];

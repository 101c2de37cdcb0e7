export declare function withoutDirections(text: string): string;

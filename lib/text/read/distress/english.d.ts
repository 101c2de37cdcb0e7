export declare const WISHES: string;
export declare const STATEMENTS: string;
export declare const DOUBTS: string;
export declare const FIGURES: string;

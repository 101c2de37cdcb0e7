export interface Told {
    readonly name?: string;
    readonly gender?: 'male' | 'female';
    /** `MM-DD` */
    readonly birthday?: string;
}
export declare function readProfile(message: string): Told;

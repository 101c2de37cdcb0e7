export declare const characterEndpoints: {
    'page.character': import("../endpoint.js").Endpoint<{} & {}, {
        personas: import("../../../persona/catalog.js").PersonaSummary[];
        prose: string;
    }>;
    'page.switch': import("../endpoint.js").Endpoint<{
        readonly to: string;
    } & {}, void>;
    /** `was` is the prose that the page last saw: an edit of the file that it has not seen is never written over. */
    'page.saveProse': import("../endpoint.js").Endpoint<{
        readonly prose: string;
        readonly was: string;
    } & {} & {
        readonly role: string;
    }, string>;
    /** Asked first, so that the browser never reads a file that is too large to be imported. */
    'page.mayImport': import("../endpoint.js").Endpoint<{
        readonly bytes: number;
        readonly name: string;
    } & {}, void>;
    /** Gives a `conflict` where the same request with `overwrite` would go through. */
    'page.import': import("../endpoint.js").Endpoint<{
        readonly base64: string;
        readonly name: string;
        readonly overwrite: boolean;
    } & {} & {
        readonly role: string;
    }, {
        imported: import("../../../import.js").Imported;
        conflict?: undefined;
    } | {
        imported?: undefined;
        conflict: string;
    }>;
    'page.export': import("../endpoint.js").Endpoint<{} & {} & {
        readonly role: string;
    }, string>;
    'page.erase': import("../endpoint.js").Endpoint<{} & {} & {
        readonly role: string;
    }, void>;
};

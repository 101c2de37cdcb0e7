const KEPT = 5;
export const tell = ({ language }, phrase) => phrase[language?.() ?? 'zh'];
export class Notices {
    listener;
    recoveries = [];
    trouble;
    constructor(listener) {
        this.listener = listener;
    }
    get all() {
        return [...this.recoveries, ...(this.trouble ? [this.trouble] : [])].map((phrase) => tell(this.listener, phrase));
    }
    get hasListener() {
        return this.listener.warn !== undefined;
    }
    add(notice) {
        this.recoveries = [...this.recoveries.filter(({ zh }) => zh !== notice.zh), notice].slice(-KEPT);
        this.listener.warn?.(tell(this.listener, notice));
    }
    /** Warns once for each spell of trouble. */
    report(trouble) {
        if (this.trouble || !trouble)
            return;
        this.trouble = trouble;
        this.listener.warn?.(tell(this.listener, trouble));
    }
    clear() {
        this.recoveries = [];
    }
}

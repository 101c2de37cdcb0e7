/** Runs jobs one at a time, in the order given. One that fails does not hold up the next. */
export function queue() {
    let last = Promise.resolve();
    return (job) => {
        const result = last.then(job);
        last = result.catch(() => { });
        return result;
    };
}

export function memoryStore(create) {
    let value = create();
    const update = async (edit) => {
        const edited = edit(value);
        value = edited.value;
        return edited.result;
    };
    return {
        get value() {
            return value;
        },
        problems: [],
        saving: true,
        update,
        save: update,
        async refresh() { },
        async erase(keep = (fresh) => fresh) {
            value = keep(create(), value);
        },
        async close() { },
    };
}

export function memoryStore(create) {
    let value = create();
    return {
        get value() {
            return value;
        },
        problems: [],
        async update(edit) {
            const edited = edit(value);
            value = edited.value;
            return edited.result;
        },
        async refresh() { },
        async erase() {
            value = create();
        },
        async close() { },
    };
}

/** What a simulated life adds up to. */
import { round } from '../../base/math.js';
import { affectionAt, attentionAt, emotionsAt, expand } from '../../engine/index.js';
function spreadOf(values) {
    const fold = (combine) => (values.length ? values.reduce(combine) : 0);
    return {
        min: round(fold((a, b) => Math.min(a, b))),
        mean: round(fold((a, b) => a + b) / (values.length || 1)),
        max: round(fold((a, b) => Math.max(a, b))),
    };
}
function sharesOf(names) {
    const counts = new Map();
    for (const name of names)
        counts.set(name, (counts.get(name) ?? 0) + 1);
    const largestFirst = [...counts].sort(([, a], [, b]) => b - a);
    return Object.fromEntries(largestFirst.map(([name, count]) => [name, round(count / names.length, 3)]));
}
export class Tally {
    counts = { replies: 0, returns: 0, firstTexts: 0, leaves: 0, shares: 0, recalls: 0 };
    named = { tones: [], lengths: [], acts: [] };
    samples = [];
    axes = new Map();
    daily = [];
    stages = [];
    reply({ owed }) {
        const { counts, named } = this;
        counts[owed.kind === 'reply' ? 'replies' : owed.kind === 'return' ? 'returns' : 'firstTexts']++;
        const plan = owed.draft?.plan;
        if (!plan)
            return;
        if (plan.leave)
            counts.leaves++;
        if (plan.share)
            counts.shares++;
        if (plan.memories.length > 0 || plan.agenda?.word?.about === 'after')
            counts.recalls++;
        named.tones.push(plan.roll.tone);
        named.lengths.push(plan.roll.band);
        if (plan.act)
            named.acts.push(plan.act.id);
    }
    message(state, scene) {
        const { patience, energy } = attentionAt(state.attention, scene);
        const { base, dynamics } = state.affection;
        this.samples.push({ patience, energy, base, dynamics });
        for (const { key, value, band, floor, ceil } of emotionsAt(state.emotions, scene)) {
            const axis = this.axes.get(key) ?? { values: [], shown: 0, atLimit: 0 };
            this.axes.set(key, axis);
            axis.values.push(value);
            if (band > 0)
                axis.shown++;
            if (value <= floor || value >= ceil)
                axis.atLimit++;
        }
    }
    midnight(state, scene) {
        const view = affectionAt(state.affection, scene);
        const stage = expand(view.stage, scene, '你');
        if (stage !== this.stages.at(-1)?.stage)
            this.stages.push({ day: this.daily.length, stage });
        this.daily.push(round(view.base + view.dynamics, 1));
    }
    summary(state) {
        const { samples, named, daily, stages } = this;
        const spread = (name) => spreadOf(samples.map((sample) => sample[name]));
        const emotions = [...this.axes].map(([key, { values, shown, atLimit }]) => [
            key,
            { ...spreadOf(values), shown: round(shown / values.length, 3), atLimit: round(atLimit / values.length, 3) },
        ]);
        return {
            turns: state.turn,
            ...this.counts,
            tones: sharesOf(named.tones),
            lengths: sharesOf(named.lengths),
            acts: sharesOf(named.acts),
            patience: spread('patience'),
            energy: spread('energy'),
            emotions: Object.fromEntries(emotions),
            affection: { base: spread('base'), dynamics: spread('dynamics'), daily, stages },
            memories: state.memory.entries.length,
            milestones: state.memory.entries.filter(({ milestone }) => milestone).length,
            stateBytes: new TextEncoder().encode(JSON.stringify(state)).length,
        };
    }
}

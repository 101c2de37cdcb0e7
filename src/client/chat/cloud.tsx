/** The little cloud and its faces. After a change, run `npm run build:stickers` to redraw the files for phones. */
import { createElement, type ReactNode } from 'react'

const CLOUD = 'M27 76a17 17 0 0 1-5-33 18 18 0 0 1 27-17 17 17 0 0 1 28 16 17.5 17.5 0 0 1-4 34z'
const [INK, RED, BLUE, GOLD, GREEN] = ['#5c4044', '#f2707a', '#74b9f0', '#f7bd45', '#4dbb86']

const line = (d: string, stroke = INK, width = 2.6): ReactNode => <path d={d} stroke={stroke} strokeWidth={width} />
const shape = (d: string, fill: string): ReactNode => <path d={d} fill={fill} />
const heart = (x: number, y: number): ReactNode => shape(`M${x} ${y}c-14-9-6-19 0-11 6-8 14 2 0 11z`, RED)
const star = (x: number, y: number): ReactNode => shape(`M${x} ${y}q1 7 8 8-7 1-8 8-1-7-8-8 7-1 8-8z`, GOLD)
const drop = (x: number, y: number): ReactNode => shape(`M${x} ${y}c8 10 3 13 0 13s-8-3 0-13z`, BLUE)

const EYES = line('M37 52v1M63 52v1', INK, 6)
const SMILING_EYES = line('M32 54q5-7 10 0M58 54q5-7 10 0')
const SMILE = line('M45 60q5 5 10 0')

/** In the order of each language's `stickers`. */
export const FACES = {
  happy: [SMILING_EYES, shape('M44 59h12q0 9-6 9t-6-9z', RED), star(87, 12), star(12, 20)],
  laugh: [
    line('M33 46l9 4-9 4M67 46l-9 4 9 4'),
    shape('M40 57h20q0 15-10 15t-10-15z', INK),
    shape('M44 69q6-7 12 0-6 5-12 0z', RED),
    line('M9 30l6 4M17 17l4 6M91 30l-6 4M83 17l-4 6', GOLD, 3),
  ],
  shy: [
    line('M32 52q5 5 10 0M58 52q5 5 10 0M45 63q2.5-3 5 0t5 0'),
    line('M24 64l2-5m3 5l2-5m3 5l2-5M64 64l2-5m3 5l2-5m3 5l2-5', RED, 1.8),
    heart(86, 28),
  ],
  angry: [
    EYES,
    line('M31 43l12 5M69 43l-12 5M44 66q6-7 12 0'),
    line('M83 12q0 6-6 6M88 12q0 6 6 6M83 29q0-6-6-6M88 29q0-6 6-6', RED, 3),
  ],
  sad: [
    line('M37 53v1M63 53v1', INK, 9),
    line('M36 51.5h0M62 51.5h0', '#fff', 3),
    line('M31 46l9-4M69 46l-9-4M44 67q3-5 6-2 3-3 6 2'),
    drop(32, 58),
    drop(68, 58),
  ],
  speechless: [line('M31 52h12M57 52h12M46 64h8'), drop(76, 33), line('M8 18h0m8 0h0m8 0h0', BLUE, 4)],
  sleepy: [
    line('M32 53q5 4 10 0M58 53q5 4 10 0'),
    shape('M50 60c5 0 5 9 0 9s-5-9 0-9z', RED),
    line('M73 20h6l-6 7h6M84 7h10l-10 11h10', BLUE),
  ],
  hug: [
    SMILING_EYES,
    SMILE,
    shape('M50 84c-24-13-9-26 0-14 9-12 24 1 0 14z', RED),
    line('M24 66q5 9 15 8M76 66q-5 9-15 8'),
  ],
  puzzled: [EYES, line('M32 45h9M58 43q5-5 10 0M47 64l7-2'), line('M81 14c1-9 15-8 13 1-1 4-6 4-7 9m-1 7h0', BLUE, 4)],
  ok: [line('M37 52v1', INK, 6), line('M68 49l-9 4 9 3'), SMILE, line('M76 19l6 7 12-15', GREEN, 4.5)],
}

/** With no `face`, it has a blank one. */
export const Cloud = ({ face, name }: { face?: readonly ReactNode[]; name?: string }): ReactNode => (
  <svg
    viewBox="0 4 100 82"
    fill="none"
    strokeLinecap="round"
    strokeLinejoin="round"
    aria-hidden="true"
    data-face={name}
  >
    <path d={CLOUD} fill="#fffaf5" stroke={INK} strokeWidth="2.6" />
    {line('M26 61h5M69 61h5', '#fbcfcb', 7)}
    {createElement('g', null, ...(face ?? [EYES, line('M47 62h6')]))}
  </svg>
)

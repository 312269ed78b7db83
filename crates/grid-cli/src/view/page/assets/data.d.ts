// What data.rs writes into the page.

/** Numbers packed by pack.rs. */
export type Packed = string;
export type Tone = "blue" | "green" | "gold" | "pink" | "red" | "ink";

export interface Size {
  levels: number;
  rows: number;
  columns: number;
}

export interface Piece {
  name: string;
  /** An SVG path in a 24 by 24 box. */
  icon: string;
  tone: Tone;
  smallestRadius: number | null;
}

export interface WaveData {
  measure: string;
  horizon: number;
  distances: Packed;
}

export interface StageData {
  title: string;
  tone: Tone;
  wave: WaveData;
  followsWave: boolean;
  legs: { title: string; steps: number }[];
}

export type LegendEntry = { name: string } & (
  | { kind: "piece"; piece: number; numbered: boolean }
  | { kind: "route" | "wave"; tone: Tone }
  | { kind: "terrain"; terrain: number }
);

export interface Table {
  columns: { name: string; numeric: boolean }[];
  /** One for each leg. */
  rows: string[][];
  alert: { row: number; note: string } | null;
}

export interface SceneData {
  name: string;
  answer: string;
  headline: string;
  reasons: string[];
  size: Size;
  terrain: Packed;
  terrainNames: [number, string][];
  /** The hero is the first. */
  pieces: Piece[];
  /** Five numbers each: cell, piece, number or 0, presence, step. */
  marks: Packed;
  legend: LegendEntry[];
  /** The share of a wave's tone in the floor, at its source and at its horizon. */
  waveTint: [number, number];
  /** The share of the floor's colour in an open door, and in very small walls. */
  paleness: number;
  stages: StageData[];
  extraDistances: WaveData[];
  start: number;
  /** For each step: 0 on the spot, then up, down, left, right, fall. */
  moves: Packed;
  costs: Packed;
  /** For each step: 0 for empty hands, else a piece plus 1. */
  loads: Packed;
  meter: { name: string; limit: number | null };
  table: Table | null;
}

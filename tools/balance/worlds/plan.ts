import type { Survey } from "../measures/survey.ts";

/** Who plays. */
export interface Cast {
  readonly bots: number;
  readonly workers: number;
  readonly grinders: number;
  readonly hermits: number;
  readonly idlers: number;
  /** Of each thing that is tried on the first day and on the last. */
  readonly trials: number;
}

export const FULL_CAST: Cast = { bots: 30, workers: 14, grinders: 1, hermits: 3, idlers: 2, trials: 4 };

export interface Plan<Findings> {
  readonly seed: string;
  /** Real days. */
  readonly days: number;
  readonly cast: Cast;
  readonly onSurvey: (survey: Survey) => void;
  /** Hears the findings that are final before the run is over. */
  readonly onFindings: (findings: Partial<Findings>) => void;
}

import { GOAL_IDS, GOALS, type GoalId, isReached, type Measure, type Tally } from "@builazoo/shared/catalog/goals";
import { computed, signal } from "@preact/signals";
import type { ZooFeed } from "./zoo-feed.ts";

/** The goals up to this one teach the game, so the player is led to them. Later ones only wait in their panel. */
const LAST_LESSON: GoalId = "second_rank";

/** Where the player stands in the chain of goals. */
export class Goals {
  private readonly tally = computed(() => this.home.zoo.value?.office?.tally as Tally | undefined);
  readonly unclaimed = computed((): GoalId[] => {
    const claimed = this.home.affairs.value?.claimed_goals;
    return claimed ? GOAL_IDS.filter((goal) => !claimed.includes(goal)) : [];
  });
  readonly reached = computed((): GoalId[] => this.unclaimed.value.filter((goal) => this.isReached(goal)));
  readonly ahead = computed((): GoalId[] => this.unclaimed.value.filter((goal) => !this.isReached(goal)));
  /** The one that the player last asked to be shown the way to. */
  readonly chosen = signal<GoalId>();
  /** The goal to lead the player to: the chosen one, or else the first lesson that is not just a matter of waiting. */
  readonly lesson = computed((): GoalId | undefined => {
    const chosen = this.ahead.value.find((goal) => goal === this.chosen.value);
    if (chosen && !this.isUnderWay(GOALS[chosen].measure)) return chosen;
    const lessons = this.ahead.value.filter((goal) => GOAL_IDS.indexOf(goal) <= GOAL_IDS.indexOf(LAST_LESSON));
    return lessons.find((goal) => !this.isUnderWay(GOALS[goal].measure)) ?? lessons[0];
  });

  constructor(private readonly home: ZooFeed) {}

  progressOn(goal: GoalId): number {
    const { measure, target } = GOALS[goal];
    return Math.min(target, this.tally.value?.[measure] ?? 0);
  }

  /** Whether the control that adds to this measure is the one to press next. */
  teaches(measure: Measure): boolean {
    return this.lesson.value !== undefined && GOALS[this.lesson.value].measure === measure;
  }

  /** Whether the player is being led through a contract, from the purchase to the delivery. */
  teachesTrade(): boolean {
    return this.teaches("purchases") || this.teaches("contracts");
  }

  private isReached(goal: GoalId): boolean {
    return this.tally.value !== undefined && isReached(goal, this.tally.value);
  }

  private isUnderWay(measure: Measure): boolean {
    const { animals, offers, affairs, trips, truckLoad } = this.home;
    switch (measure) {
      case "meals":
        return animals.value.every(({ hunger }) => hunger === 0);
      case "contracts":
        return truckLoad.value > 0 || Boolean(affairs.value?.wanted.length);
      case "pens":
        return trips.value.length > 0;
      case "births":
        return true;
      case "sales":
        // Selling one of a first pair would put off its baby for good.
        return offers.value.length > 0 || this.ahead.value.includes("first_birth");
      case "projects":
        return Boolean(affairs.value?.research);
      default:
        return false;
    }
  }
}

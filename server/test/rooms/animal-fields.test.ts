import { AnimalJson } from "@builazoo/shared/protocol/answers";
import { AnimalCard } from "@builazoo/shared/protocol/synced";
import { Animal } from "@builazoo/shared/rules/animals/animal";
import { describe, expect, it } from "vitest";
import { offerJson } from "../../src/http/json.ts";
import { projectCard } from "../../src/rooms/project-animal.ts";
import { otherValue } from "../support/animal-fields.ts";
import { openScreen } from "../support/screen.ts";
import { addStillLion, emptyZoo } from "../support/zoo.ts";

// These lists hold the exceptions, so a new field of `Animal` fails here until it is either shown or named as one.

/** Nobody is told these. */
const SECRET = ["lifespan"];
/** Synced for an animal on a zoo's grounds, but not for one on offer or on a truck. */
const NOT_ON_THE_CARD = ["pedigree", "mutationFactor", "restedAt", "hunger", "stress"];
const NOT_IN_THE_JSON = ["restedAt"];
/** A tick without events never changes these in a thriving adult, so the projection need not compare them. */
const STEADY = [
  "id",
  "type",
  "rarity",
  "colorId",
  "name",
  "pedigree",
  "breederId",
  "mutationFactor",
  "quirks",
  "scars",
];

function thrivingLion() {
  const zoo = emptyZoo();
  return { zoo, lion: addStillLion(zoo, { x: 13, y: 10 }) };
}

function screenOn(zoo) {
  const screen = openScreen();
  const state = screen.join();
  return () => {
    screen.show(zoo);
    return Object.values(state.animals.toJSON())[0];
  };
}

const VIEWS = {
  "the synced animal (project-herd.ts)": { without: [], show: ({ zoo }) => screenOn(zoo)() },
  "the card of an offer or a trip (project-animal.ts)": {
    without: NOT_ON_THE_CARD,
    show({ lion }) {
      const card = new AnimalCard();
      projectCard(card, lion);
      return card.toJSON();
    },
  },
  "the API's JSON (http/json.ts)": {
    without: NOT_IN_THE_JSON,
    show: ({ lion }) => AnimalJson.parse(offerJson({ seller: {}, animal: lion }).animal),
  },
};

describe("each field of an animal", () => {
  const fields = Object.keys(Animal.shape);

  it.for(Object.entries(VIEWS))("shows in %s, unless it is meant not to", ([, { without, show }]) => {
    const unseen = fields.filter((field) => {
      const scene = thrivingLion();
      const before = JSON.stringify(show(scene));
      scene.lion[field] = otherValue(scene.lion, field);
      return JSON.stringify(show(scene)) === before;
    });
    expect(unseen.sort()).toEqual([...SECRET, ...without].sort());
  });

  it("is followed through a tick without events (conditionOf), unless it is steady", () => {
    const stale = fields.filter((field) => {
      const { zoo, lion } = thrivingLion();
      const show = screenOn(zoo);
      show();
      lion[field] = otherValue(lion, field);
      return JSON.stringify(show()) !== JSON.stringify(screenOn(zoo)());
    });
    expect(stale.sort()).toEqual(STEADY.toSorted());
  });
});

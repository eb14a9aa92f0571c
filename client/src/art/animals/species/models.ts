import type { SpeciesId } from "@builazoo/shared/catalog/species";
import type { Model } from "../rig/model.ts";
import * as antelopes from "./antelopes.ts";
import * as bears from "./bears.ts";
import * as birds from "./birds.ts";
import * as burrowers from "./burrowers.ts";
import * as cats from "./cats.ts";
import * as cattle from "./cattle.ts";
import * as climbers from "./climbers.ts";
import * as crustaceans from "./crustaceans.ts";
import * as dogs from "./dogs.ts";
import * as giants from "./giants.ts";
import * as horses from "./horses.ts";
import * as raptors from "./raptors.ts";
import * as reptiles from "./reptiles.ts";
import * as rodents from "./rodents.ts";
import * as sea from "./sea.ts";
import * as snakes from "./snakes.ts";
import * as waders from "./waders.ts";

export const MODELS: Readonly<Record<SpeciesId, Model>> = {
  ...antelopes,
  ...bears,
  ...birds,
  ...burrowers,
  ...cats,
  ...cattle,
  ...climbers,
  ...crustaceans,
  ...dogs,
  ...giants,
  ...horses,
  ...raptors,
  ...reptiles,
  ...rodents,
  ...sea,
  ...snakes,
  ...waders,
};

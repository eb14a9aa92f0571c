import type { Designs } from "../design.ts";
import { bandstand } from "./bandstand.ts";
import { carousel } from "./carousel.ts";
import { clockTower } from "./clock-tower.ts";
import { gnome, sundial, totem } from "./curios.ts";
import { dinosaurSkeleton } from "./dinosaur.ts";
import { fairyLights, gardenLantern, paperLanterns, stoneLantern, streetLamp, torch } from "./lamps.ts";
import { lighthouse } from "./lighthouse.ts";
import { gardenSwing, ironBench, logSeat, parasol, picnicTable, stoneBench, woodenBench } from "./seats.ts";
import { balloons, flag, mapBoard, photoBoard, signpost } from "./signs.ts";
import { elephantStatue, goldenGiraffe, lionStatue, penguinStatue } from "./statues.ts";
import { TROPHIES } from "./trophies.ts";
import { welcomeArch } from "./welcome-arch.ts";

/** The seats, lamps, statues, signs and trophies. */
export const BUILT = {
  log_seat: { parts: logSeat },
  wooden_bench: { parts: woodenBench },
  picnic_table: { parts: picnicTable },
  stone_bench: { parts: stoneBench },
  iron_bench: { parts: ironBench },
  parasol: { parts: parasol },
  garden_swing: { parts: gardenSwing },
  bandstand: { parts: bandstand, lightReach: 80 },

  torch: { parts: torch, lightReach: 40 },
  garden_lantern: { parts: gardenLantern, lightReach: 44 },
  street_lamp: { parts: streetLamp, lightReach: 66 },
  paper_lanterns: { parts: paperLanterns, lightReach: 54 },
  stone_lantern: { parts: stoneLantern, lightReach: 44 },
  fairy_lights: { parts: fairyLights, lightReach: 62 },
  lighthouse: { parts: lighthouse, lightReach: 110 },

  gnome: { parts: gnome },
  sundial: { parts: sundial },
  totem: { parts: totem },
  penguin_statue: { parts: penguinStatue },
  lion_statue: { parts: lionStatue },
  elephant_statue: { parts: elephantStatue },
  dinosaur_skeleton: { parts: dinosaurSkeleton },
  carousel: { parts: carousel, lightReach: 96 },
  golden_giraffe: { parts: goldenGiraffe, lightReach: 60 },

  signpost: { parts: signpost },
  flag: { parts: flag },
  map_board: { parts: mapBoard },
  balloons: { parts: balloons },
  photo_board: { parts: photoBoard },
  welcome_arch: { parts: welcomeArch },
  clock_tower: { parts: clockTower, lightReach: 60 },

  ...TROPHIES,
} satisfies Designs;

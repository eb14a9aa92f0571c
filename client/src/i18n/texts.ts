import * as account from "./texts/account.ts";
import * as advice from "./texts/advice.ts";
import * as animals from "./texts/animals.ts";
import * as buying from "./texts/buying.ts";
import * as contracts from "./texts/contracts.ts";
import * as dealing from "./texts/dealing.ts";
import * as decorating from "./texts/decorating.ts";
import * as desk from "./texts/desk.ts";
import * as device from "./texts/device.ts";
import * as friends from "./texts/friends.ts";
import * as life from "./texts/life.ts";
import * as list from "./texts/list.ts";
import * as market from "./texts/market.ts";
import * as notices from "./texts/notices.ts";
import * as orders from "./texts/orders.ts";
import * as planner from "./texts/planner.ts";
import * as progress from "./texts/progress.ts";
import * as qualities from "./texts/qualities.ts";
import * as refusals from "./texts/refusals.ts";
import * as report from "./texts/report.ts";
import * as reserves from "./texts/reserves.ts";
import * as shell from "./texts/shell.ts";
import * as studbook from "./texts/studbook.ts";
import * as tempers from "./texts/tempers.ts";
import * as zoo from "./texts/zoo.ts";

// Animals have no gender, so no French word agrees with a name. French punctuation takes a no-break space.

export const en = {
  ...shell.en,
  ...account.en,
  ...animals.en,
  ...tempers.en,
  ...qualities.en,
  ...contracts.en,
  ...list.en,
  ...progress.en,
  ...market.en,
  ...buying.en,
  ...notices.en,
  ...orders.en,
  ...friends.en,
  ...dealing.en,
  ...studbook.en,
  ...reserves.en,
  ...zoo.en,
  ...desk.en,
  ...decorating.en,
  ...device.en,
  ...life.en,
  ...advice.en,
  ...planner.en,
  ...report.en,
  ...refusals.en,
};
export const fr: typeof en = {
  ...shell.fr,
  ...account.fr,
  ...animals.fr,
  ...tempers.fr,
  ...qualities.fr,
  ...contracts.fr,
  ...list.fr,
  ...progress.fr,
  ...market.fr,
  ...buying.fr,
  ...notices.fr,
  ...orders.fr,
  ...friends.fr,
  ...dealing.fr,
  ...studbook.fr,
  ...reserves.fr,
  ...zoo.fr,
  ...desk.fr,
  ...decorating.fr,
  ...device.fr,
  ...life.fr,
  ...advice.fr,
  ...planner.fr,
  ...report.fr,
  ...refusals.fr,
};

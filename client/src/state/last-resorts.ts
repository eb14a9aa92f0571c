import { biomeOf } from "@builazoo/shared/catalog/biomes";
import { nextGradeOf } from "@builazoo/shared/catalog/facilities";
import { PROJECTS, type ProjectId } from "@builazoo/shared/catalog/research";
import { Affairs } from "@builazoo/shared/protocol/office";
import { derived } from "@builazoo/shared/rules/derived";
import { suits } from "@builazoo/shared/rules/land/housing";
import { rankNeededFor } from "@builazoo/shared/rules/renown";
import { t } from "../i18n/language.ts";
import { projectName } from "../i18n/words.ts";
import { breedOf } from "./condition.ts";
import { cheapestHome, vacanciesFor } from "./homes.ts";
import type { Remedy } from "./remedies.ts";
import type { AnimalView, Estate } from "./views.ts";

const underWayIn = derived(({ zoo }: Estate) => Affairs.parse(JSON.parse(zoo.office?.affairs ?? "")).research);

/** Where no pen can be refitted or built today: the research that would allow a refit, or else a larger plot. */
export function lastResortFor(animal: AnimalView, estate: Estate): Remedy[] {
  const breed = breedOf(animal);
  const vacancies = vacanciesFor(breed, estate, animal).filter(({ pen }) => !suits(pen, breed));
  const wouldHelp = (project: ProjectId): boolean =>
    cheapestHome(vacancies, breed, { ...estate, researched: [...estate.researched, project] }) !== undefined;
  const underWay = underWayIn(estate)?.project;
  if (underWay) return wouldHelp(underWay) ? [] : growPlot(estate);

  const projects: ProjectId[] = [biomeOf(animal.color_id).key, "heater", "cooler"];
  const project = projects.find((each) => !estate.researched.includes(each) && wouldHelp(each));
  if (!project) return growPlot(estate);
  const label = t("refit.research", { project: projectName(project) });
  return [{ label, icon: "flask", price: PROJECTS[project].price, intentions: [{ type: "start_research", project }] }];
}

function growPlot({ levels, rank }: Estate): Remedy[] {
  const price = nextGradeOf(levels, "plot")?.price;
  if (!price || rankNeededFor("plot", levels.plot + 1) > rank) return [];
  return [{ label: t("action.growPlot"), icon: "fence", price, intentions: [{ type: "upgrade", facility: "plot" }] }];
}

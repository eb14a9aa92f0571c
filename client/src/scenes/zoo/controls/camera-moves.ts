import { groundAt } from "@builazoo/shared/rules/land/terrain";
import { computed, effect } from "@preact/signals";
import type { Size } from "pixi.js";
import type { Camera } from "../../../render/camera.ts";
import type { Game } from "../../../state/game.ts";
import type { ZooFeed } from "../../../state/zoo-feed.ts";
import { footingOn } from "../tiles.ts";
import { firstView, focusOn, keepingInView, wholePlotOf } from "./framing.ts";

/** Moves a zoo's camera to what the player is doing. Returns what stops it. */
export function directCamera(camera: Camera, screen: Size, game: Game, feed: ZooFeed): () => void {
  /** Changes when an animal is chosen or rehoused, and not as it strolls. */
  const subject = computed((): string | undefined => {
    const [animal, terrain] = [game.selected.value, feed.terrain.value];
    const [penCorner] = (animal && terrain && groundAt(terrain, animal.x, animal.y)?.pen?.tiles) || [];
    return animal && [animal.id, animal.place, penCorner?.x, penCorner?.y].join();
  });

  function followSelection(): void {
    const animal = subject.value && game.selected.peek();
    const [isMoving, terrain] = [game.movingId.value, feed.terrain.peek()];
    if (isMoving && terrain) camera.glideTo(wholePlotOf(terrain, screen));
    else if (animal) camera.glideTo(focusOn(footingOn(animal), camera.viewport.scale.x, screen));
  }

  function drawBackToBuild(): void {
    const pose = camera.pose.peek();
    const { zoom } = firstView(screen);
    const tool = game.worksite.tool.value;
    // Single pieces are placed from as close as the player likes.
    if (tool && tool !== "piece" && pose.zoom > zoom) camera.glideTo({ ...pose, zoom });
  }

  function followKeys(): void {
    const cursor = game.worksite.cursor.value;
    if (cursor?.by === "keys" && game.worksite.tool.peek())
      camera.jumpTo(keepingInView(footingOn(cursor), camera.pose.peek()));
  }

  const stops = [followSelection, drawBackToBuild, followKeys].map((follow) => effect(follow));
  return () => {
    for (const stop of stops) stop();
  };
}

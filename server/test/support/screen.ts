import { ZooState } from "@builazoo/shared/protocol/synced";
import { ClientState, Protocol } from "@colyseus/core";
import { Decoder, StateView } from "@colyseus/schema";
import { ZooProjector } from "../../src/rooms/project-zoo.ts";
import { BufferSharingSerializer } from "../../src/rooms/state-buffers.ts";

/** A room's projection with no sockets. `join` gives the state that a page of the owner decodes from then on. */
export function openScreen() {
  const state = new ZooState();
  const projector = new ZooProjector(state);
  const serializer = new BufferSharingSerializer(projector.tables);
  serializer.reset(state);
  const clients = [];
  return {
    show(zoo, hadEvents = false) {
      projector.show(zoo, hadEvents);
      serializer.applyPatches(clients);
    },
    join() {
      const decoder = new Decoder(new ZooState());
      const raw = (frame) => {
        if (![Protocol.ROOM_STATE, Protocol.ROOM_STATE_PATCH].includes(frame[0])) throw new Error("An unknown frame");
        decoder.decode(frame, { offset: 1 });
      };
      const client = { state: ClientState.JOINED, view: new StateView(), raw };
      client.view.add(state.office);
      raw(serializer.getFullState(client));
      clients.push(client);
      return decoder.state;
    },
  };
}

/** What its owner would see on joining now, as plain data. */
export function firstSightOf(zoo) {
  const screen = openScreen();
  screen.show(zoo);
  return screen.join().toJSON();
}

import { ReservePage, ResidentPage } from "@builazoo/shared/protocol/reserves";
import { ask, type Credentials } from "./api.ts";

const PAGE_SIZES = { reserves: 10, residents: 100 };

export function fetchReserves(credentials: Credentials, cursor?: string): Promise<ReservePage> {
  return ask(credentials, `/api/reserves?${pageOf(PAGE_SIZES.reserves, cursor)}`, ReservePage);
}

export function fetchResidents(credentials: Credentials, week: number, cursor?: string): Promise<ResidentPage> {
  return ask(credentials, `/api/reserves/${week}/residents?${pageOf(PAGE_SIZES.residents, cursor)}`, ResidentPage);
}

function pageOf(limit: number, cursor: string | undefined): URLSearchParams {
  return new URLSearchParams({ limit: String(limit), ...(cursor && { cursor }) });
}

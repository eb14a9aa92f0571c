import { z } from "zod";

// The page's security policy forbids generated code. This must run before any schema is made.
z.config({ jitless: true });

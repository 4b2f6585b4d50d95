/** Writes the API's types, src/api/schema.d.ts, from the server's OpenAPI description. */
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import openapiTS, { astToString } from "openapi-typescript";

const repository = new URL("../../../", import.meta.url);
const description = execFileSync("go", ["run", "./server/openapi/print"], {
  cwd: repository,
  maxBuffer: Infinity,
});
const types = await openapiTS(description, { defaultNonNullable: false });
writeFileSync(
  new URL("ui/src/api/schema.d.ts", repository),
  `// Made from server/openapi by "npm run types". Do not edit.\n\n${astToString(types)}`,
);

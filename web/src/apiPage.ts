/** The API page: Swagger UI, served from our own host. */
import "swagger-ui-dist/swagger-ui.css";
import SwaggerUI from "swagger-ui-dist/swagger-ui-bundle.js";

SwaggerUI({
  url: new URL("openapi.json", document.baseURI).href,
  dom_id: "#api",
  // Otherwise it would ask swagger.io for a badge.
  validatorUrl: null,
});

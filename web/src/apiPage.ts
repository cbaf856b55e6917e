/** The API page: Swagger UI, served from our own host. */
import "swagger-ui-dist/swagger-ui.css";
import "./apiPage.css";
import SwaggerUI from "swagger-ui-dist/swagger-ui-bundle.js";

SwaggerUI({
  url: new URL("openapi.json", document.baseURI).href,
  dom_id: "#api",
  // Otherwise it would ask swagger.io for a badge.
  validatorUrl: null,
});

/** What Swagger UI leaves out for keyboards and screen readers. */
const MISSING: [selector: string, attribute: string, value: string][] = [
  [".information-container", "role", "banner"],
  ["h3.opblock-tag", "aria-level", "2"],
  ["h4", "aria-level", "3"],
  ["pre.microlight", "tabindex", "0"],
  ["textarea.body-param__text", "aria-label", "Request body"],
];

new MutationObserver(() => {
  for (const [selector, attribute, value] of MISSING) {
    for (const element of document.querySelectorAll(`${selector}:not([${attribute}])`)) {
      element.setAttribute(attribute, value);
    }
  }
}).observe(document.body, { subtree: true, childList: true });

// Offers the zones that the browser knows, and starts a new form in the one whose clock its user reads.
import { element } from "../dom";

element("zones", HTMLDataListElement).append(...Intl.supportedValuesOf("timeZone").map((zone) => new Option("", zone)));
const field = document.querySelector<HTMLInputElement>("[name=time_zone][data-guess]");
const own = new Intl.DateTimeFormat().resolvedOptions().timeZone;
if (field && field.value === field.defaultValue && own.includes("/") && own !== "Etc/Unknown") field.value = own;

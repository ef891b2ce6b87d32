import type { Pack } from "../../../engine";
import { learnersPage } from "../../../shell/handouts";
import { ownKey } from "../../../shell/open-pack";
import type { Course } from "../../../shell/page";
import { zip } from "./zip";

/** A SCORM 1.2 package whose one object is the learner's page. widgets/scorm is its side of the exchange. */
export async function scormPackage(course: Course): Promise<BlobPart[]> {
  return zip({
    "imsmanifest.xml": manifest(course.pack),
    "index.html": await learnersPage(course, "scorm-1.2"),
  });
}

/** It names no mastery score, so that an LMS does not turn practice into a pass or a fail. */
function manifest(pack: Pack): string {
  const id = ownKey(pack)
    .replace(/[^\w.-]/g, "_")
    .slice(0, 100);
  const plain =
    (pack.title ?? "").replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ").trim() || "Questions";
  // The schema allows a title 200 characters.
  const title = [...plain]
    .slice(0, 200)
    .join("")
    .replace(/[&<>]/g, (c) => `&#${c.charCodeAt(0)};`);
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="goldspan-${id}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${title}</title>
      <item identifier="questions" identifierref="page">
        <title>${title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
`;
}

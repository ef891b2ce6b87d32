/** The full page: the learner's views, the labs and the tools. */

import { watchDrops } from "./shell/drops";
import { reportOnFiles } from "./shell/messages";
import { startPage } from "./start";
import { watchIntake } from "./ui/intake";
import { auditView } from "./views/audit";
import { calibrateView } from "./views/calibrate";
import { editView } from "./views/edit";
import { gradeView } from "./views/grade";
import { gradeTable } from "./views/grade/api";
import { homeView } from "./views/home";
import { labStep, restartLab } from "./views/lab";
import { playLabsWith } from "./views/lesson";
import { editableLinkView } from "./views/link/editable";
import { encodingNotice } from "./widgets/encoding";

playLabsWith(labStep, restartLab);
startPage({
  views: {
    "": homeView,
    edit: editView,
    grade: gradeView,
    calibrate: calibrateView,
    audit: auditView,
    link: editableLinkView,
  },
  tools: { edit: "Write", grade: "Grade", calibrate: "Calibrate", audit: "Audit" },
});
Object.assign(Goldspan, { gradeTable });
watchDrops();
watchIntake(async (files, take) => {
  reportOnFiles(null);
  const warning = await encodingNotice(files, take);
  if (warning) reportOnFiles(warning);
});

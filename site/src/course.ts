/** The learner's page: a course's questions and lessons over the small engine, and no tools. */

import { startPage } from "./start";
import { ownCourses } from "./views/home/courses";
import { linkView } from "./views/link";
import { readAsWritten } from "./views/link/as-written";

startPage({ views: { "": ownCourses, link: linkView(readAsWritten) } });

import "./styles/index.css";
import { engine, type Question } from "./engine";
import { startApp } from "./shell/app";
import { licencesView } from "./shell/licences";
import { auditView } from "./views/audit";
import { calibrateView } from "./views/calibrate";
import { courseView, lessonView, questionView } from "./views/course";
import { editView } from "./views/edit";
import { gradeView } from "./views/grade";
import { gradeTable } from "./views/grade/api";
import { homeView } from "./views/home";
import { linkView } from "./views/link";

Object.assign(window, {
  Goldspan: { grade: (item: Question, answer: unknown) => engine.grade(item, answer), gradeTable },
});

startApp({
  "": homeView,
  course: courseView,
  lesson: lessonView,
  q: questionView,
  grade: gradeView,
  calibrate: calibrateView,
  audit: auditView,
  edit: editView,
  link: linkView,
  licences: licencesView,
});

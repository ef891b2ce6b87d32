/** Every text that a learner reads. The keys are public: a pack's `texts` overrides them by name. */
export const en = {
  // The page
  skip: "Skip to the content",
  course: "Course",
  courses: "Courses",
  colophon:
    "Everything runs in this page: nothing that you type leaves your device. A determined learner can read the answers in it, so results are practice, never course marks.",
  download_offline: "Download for offline use",
  licences: "Licences",
  not_found: "There is no such page here",
  not_found_help: "The address may be mistyped, or meant for another course.",
  go_to_start: "Go to the start",
  translated: "",
  questions_count: "{n} questions",
  lms_failed: "Your progress could not be saved to the course site. It is kept in this browser.",
  needs_full_page: "This step is a lab, which needs the full Goldspan page.",
};

export type Catalogue = typeof en;

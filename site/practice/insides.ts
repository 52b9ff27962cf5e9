// dist/topple.practice.js
import "./solutions/lesson.js";
import "./workbench.js";

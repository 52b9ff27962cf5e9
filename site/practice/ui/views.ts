// dist/topple.practice.js
import "./lesson.js";
import "./workbench.js";

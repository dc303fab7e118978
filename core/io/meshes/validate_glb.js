// Usage: node validate_glb.js PROGRAM FOLDER. Fails on any error or warning from the validator.
const {execFileSync} = require("child_process");
const fs = require("fs");
const validator = require("gltf-validator");

const [program, folder] = process.argv.slice(2);
const cases = [
  "-n 1",
  "-n 7 --layout classic --relief 0.5",
  "-n 16 --relief 0 --vertex-colours",
  "-n 33 --preset earth --planet-radius 6371000 --terraces off",
  "-n 64 --layer elevation",
];

(async () => {
  for (const options of cases) {
    const file = `${folder}/planet.glb`;
    execFileSync(program, ["export", "-o", file, ...options.split(" ")]);
    const {issues} = await validator.validateBytes(new Uint8Array(fs.readFileSync(file)));
    console.log(`${options}: ${issues.numErrors} errors, ${issues.numWarnings} warnings`);
    if (issues.numErrors + issues.numWarnings > 0) {
      console.log(issues.messages.slice(0, 5));
      process.exitCode = 1;
    }
  }
})();

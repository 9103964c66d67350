import "minesweeper-wasm";
import { StrictMode, useState } from "react";
import { createRoot } from "react-dom/client";

function App() {
  const [level, setLevel] = useState("beginner");
  const [labels, setLabels] = useState(true);
  const [result, setResult] = useState("");
  return (
    <>
      <select aria-label="Level" value={level} onChange={(event) => setLevel(event.target.value)}>
        <option>beginner</option>
        <option>intermediate</option>
        <option>expert</option>
      </select>
      <label>
        <input type="checkbox" checked={labels} onChange={(event) => setLabels(event.target.checked)} /> Labels
      </label>
      <mine-sweeper
        level={level}
        labels={labels}
        click-chord={false}
        no-guess
        ongame-end={(event) => setResult(`You ${event.detail.status}.`)}
      />
      <output>{result}</output>
    </>
  );
}

createRoot(document.querySelector("#app")).render(
  <StrictMode>
    <App />
  </StrictMode>,
);

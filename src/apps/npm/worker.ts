// The thread that interactive.ts starts.
import { runInWorker } from "./interactive";

runInWorker();

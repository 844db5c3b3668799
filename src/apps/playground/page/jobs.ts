export * from "../../engine/jobs";

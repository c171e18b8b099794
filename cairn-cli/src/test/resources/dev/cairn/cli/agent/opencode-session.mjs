// Calls the installed plugin as OpenCode would, and prints what the agent was given at each moment.
import { Cairn } from "./plugin.mjs";

const said = {};
const client = { session: { promptAsync: ({ body }) => (said.answer = body.parts[0].text) } };
const hooks = await Cairn({ client, directory: process.cwd() });
const event = (type, properties) => hooks.event({ event: { type, properties } });

async function message(sessionID, text) {
  const parts = [{ id: "prt_1", type: "text", text }];
  await hooks["chat.message"]({ sessionID }, { message: { id: "msg_1" }, parts });
  return parts[1]?.text;
}

async function tool(sessionID, name, args, result = { output: "" }) {
  await hooks["tool.execute.before"]({ tool: name, sessionID }, { args });
  await hooks["tool.execute.after"]({ tool: name, sessionID, args }, result);
  return result.output;
}

said.start = await message("one", "Hello");
said.prompt = await message("one", "Add Kafka");
await event("session.created", { info: { id: "child", parentID: "one" } });
said.subagent = await message("child", "Look around");
said.denied = await tool("one", "bash", { command: "git push --force" }).catch((e) => e.message);
said.edit = await tool("two", "edit", { filePath: "a.js", oldString: "", newString: "import 'kafkajs'" });
said.failure = await tool("one", "bash", { command: "make" }, { output: "connect ECONNREFUSED :5432", metadata: { exit: 2 } });
await event("message.updated", { info: { id: "msg_2", sessionID: "three", role: "assistant" } });
await event("message.part.updated", { part: { sessionID: "three", messageID: "msg_2", type: "text", text: "I recommend Kafka." } });
await event("session.idle", { sessionID: "three" });
await event("session.compacted", { sessionID: "one" });
said.compacted = await tool("one", "bash", { command: "ls" });
console.log(JSON.stringify(said));

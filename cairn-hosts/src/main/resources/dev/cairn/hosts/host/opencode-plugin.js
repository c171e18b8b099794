// Passes OpenCode's events to `cairn hook`, and its answers to the agent. `cairn install opencode`
// rewrites what stands between the two marks.
import { execFile } from "node:child_process";

const WATCHED_TOOLS = new Set(["bash", "edit", "multiedit", "write", "patch", "apply_patch"]);

/** Whatever goes wrong, the answer is to say nothing. */
function ask(event) {
  return new Promise((resolve) => {
    const shell = process.platform === "win32"; // only a shell starts cairn.cmd
    const child = execFile(
      shell ? `"${PROGRAM}"` : PROGRAM,
      ["hook", "--agent", "opencode"],
      { shell, timeout: 10_000, windowsHide: true },
      (_error, stdout) => resolve(stdout),
    );
    child.stdin?.on("error", () => {});
    child.stdin?.end(JSON.stringify(event));
  })
    .then(JSON.parse)
    .catch(() => ({}));
}

export const Cairn = async ({ client, directory }) => {
  const sessions = new Map();
  const session = (id) => sessions.get(id) ?? sessions.set(id, {}).get(id);

  function send(id, name, fields) {
    const { parent } = session(id);
    const ids = parent ? { session_id: parent, agent_id: id } : { session_id: id };
    return ask({ hook_event_name: name, cwd: directory, ...ids, ...fields });
  }

  async function endTurn(id) {
    const state = session(id);
    const { answer, reminded, aborted } = state;
    Object.assign(state, { answer: undefined, reminded: false, aborted: false });
    if (state.parent || answer === undefined) return;
    const { remind } = await send(id, "Stop", {
      last_assistant_message: answer,
      stop_hook_active: Boolean(reminded || aborted),
    });
    if (!remind) return;
    state.reminded = true;
    const parts = [{ type: "text", text: remind, synthetic: true }];
    await client.session.promptAsync({ path: { id }, body: { ...state.turn, parts } });
  }

  return {
    async event({ event: { type, properties } }) {
      const { info, part, sessionID } = properties ?? {};
      if (type === "session.created") {
        Object.assign(session(info.id), { parent: info.parentID, fresh: true });
      } else if (type === "session.deleted") {
        sessions.delete(info.id);
      } else if (type === "message.updated" && info.role === "assistant" && !info.summary) {
        session(info.sessionID).speaking = info.id;
      } else if (type === "message.part.updated" && part.type === "text") {
        const state = session(part.sessionID);
        if (state.speaking === part.messageID) state.answer = part.text;
      } else if (type === "session.error" && sessionID) {
        session(sessionID).aborted = true;
      } else if (type === "session.compacted") {
        await send(sessionID, "PreCompact");
      } else if (type === "session.idle") {
        await endTurn(sessionID).catch(() => {});
      }
    },

    async "chat.message"({ sessionID }, { message, parts }) {
      const state = session(sessionID);
      const replies = [];
      state.turn = { agent: message.agent, model: message.model };
      if (!state.started) {
        state.started = true;
        const source = state.fresh ? "startup" : "resume";
        replies.push(await send(sessionID, state.parent ? "SubagentStart" : "SessionStart", { source }));
      }
      const typed = parts.filter((part) => part.type === "text" && !part.synthetic);
      if (typed.length > 0) {
        const prompt = typed.map((part) => part.text).join("\n");
        const source = state.parent ? "sdk" : "user";
        replies.push(await send(sessionID, "UserPromptSubmit", { prompt, source }));
      }
      const text = replies.flatMap((reply) => reply.context ?? []).join("\n\n");
      if (text && parts.length > 0) {
        const id = `${parts.at(-1).id}cairn`;
        parts.push({ id, sessionID, messageID: message.id, type: "text", text, synthetic: true });
      }
    },

    async "tool.execute.before"({ tool, sessionID }, { args }) {
      if (!WATCHED_TOOLS.has(tool)) return;
      const { deny } = await send(sessionID, "PreToolUse", { tool_name: tool, tool_input: args });
      if (deny) throw new Error(deny);
    },

    async "tool.execute.after"({ tool, sessionID, args }, result) {
      if (!WATCHED_TOOLS.has(tool)) return;
      const { context } = await send(sessionID, "PostToolUse", {
        tool_name: tool,
        tool_input: args,
        tool_response: { output: result.output, exit: result.metadata?.exit },
      });
      if (context) result.output += `\n\n${context}`;
    },
  };
};

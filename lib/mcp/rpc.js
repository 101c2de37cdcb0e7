/** JSON-RPC 2.0, as MCP narrows it: a line in, at most one response out. */
import { InputError, isRecord } from '../base/shape.js';
import { MEGABYTE } from '../store/disk.js';
import { MAX_LINE_BYTES } from './lines.js';
export const CODE = {
    parse: -32700,
    request: -32600,
    method: -32601,
    params: -32602,
    internal: -32603,
    version: -32022,
};
const MAX_BATCH = 100;
export class RpcError extends Error {
    code;
    data;
    constructor(code, message, data) {
        super(message);
        this.code = code;
        this.data = data;
    }
}
/** Where the request's id cannot be read, MCP leaves it out rather than giving `null`. */
const failure = ({ code, message, data }, id) => ({
    jsonrpc: '2.0',
    id,
    error: { code, message, data },
});
async function answerOne(message, endpoint) {
    if (!isRecord(message))
        return failure(new RpcError(CODE.request, '消息应为一个 JSON 对象'));
    const { jsonrpc, method, params = {} } = message;
    // Answering a response could set two programs answering each other for ever.
    if (method === undefined && ('result' in message || 'error' in message))
        return undefined;
    const id = typeof message.id === 'string' || Number.isSafeInteger(message.id) ? message.id : undefined;
    if (jsonrpc !== '2.0' || typeof method !== 'string' || id !== message.id)
        return failure(new RpcError(CODE.request, '请求应有 "jsonrpc": "2.0"、文字的 method，和文字或整数的 id'), id);
    // No notification needs any work: requests run one by one, so a cancelled one has already been answered.
    if (id === undefined)
        return undefined;
    try {
        if (!isRecord(params))
            throw new InputError('params 应为一个对象');
        return { jsonrpc, id, result: await endpoint.call(method, params) };
    }
    catch (error) {
        if (error instanceof RpcError)
            return failure(error, id);
        if (error instanceof InputError)
            return failure(new RpcError(CODE.params, error.message), id);
        endpoint.warn(error instanceof Error ? (error.stack ?? error.message) : String(error));
        return failure(new RpcError(CODE.internal, '服务器内部出错，详情见 stderr'), id);
    }
}
/** `line` is undefined when it was too long. Never rejects. */
export async function answer(line, endpoint) {
    if (line === undefined)
        return failure(new RpcError(CODE.request, `一行最多 ${MAX_LINE_BYTES / MEGABYTE} MB`));
    const json = line.trim();
    if (!json)
        return undefined;
    let message;
    try {
        message = JSON.parse(json);
    }
    catch {
        return failure(new RpcError(CODE.parse, '这一行不是合法的 JSON'));
    }
    if (!Array.isArray(message) || !endpoint.takesBatches)
        return answerOne(message, endpoint);
    if (message.length === 0 || message.length > MAX_BATCH)
        return failure(new RpcError(CODE.request, `一批应有 1 到 ${MAX_BATCH} 条消息`));
    const responses = [];
    for (const each of message) {
        const response = await answerOne(each, endpoint);
        if (response)
            responses.push(response);
    }
    return responses.length > 0 ? responses : undefined;
}

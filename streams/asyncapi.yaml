asyncapi: 3.0.0
info:
  title: Headwater
  version: "1"
  description: >-
    Papers go in, and rankings of the references that each grew from come out. Delivery is at least once.
    JSON messages carry `schema: 1`, and may gain fields without a change of that number.
  license:
    name: MIT

servers:
  local:
    host: 127.0.0.1:9092
    protocol: kafka

channels:
  papers:
    address: "{prefix}.papers"
    description: Any producer may write here, uncompressed or with gzip, snappy, lz4 or zstd.
    parameters:
      prefix: { $ref: "#/components/parameters/prefix" }
    bindings:
      kafka:
        topicConfiguration: { cleanup.policy: [delete], max.message.bytes: 20971520 }
    messages:
      paper: { $ref: "#/components/messages/paper" }
  read:
    address: "{prefix}.read"
    description: From `read` to `link`. It has one partition, so the graph has one writer.
    parameters:
      prefix: { $ref: "#/components/parameters/prefix" }
    bindings:
      kafka:
        partitions: 1
        topicConfiguration: { cleanup.policy: [delete], max.message.bytes: 20971520 }
    messages:
      readPaper: { $ref: "#/components/messages/readPaper" }
  linked:
    address: "{prefix}.linked"
    description: From `link` to `score`.
    parameters:
      prefix: { $ref: "#/components/parameters/prefix" }
    bindings:
      kafka:
        topicConfiguration: { cleanup.policy: [delete], max.message.bytes: 20971520 }
    messages:
      linkedPaper: { $ref: "#/components/messages/linkedPaper" }
  rankings:
    address: "{prefix}.rankings"
    description: One message for each paper traced. Compaction keeps the last for each paper's id. A tombstone marks a removed paper.
    parameters:
      prefix: { $ref: "#/components/parameters/prefix" }
    bindings:
      kafka:
        topicConfiguration: { cleanup.policy: [compact], max.message.bytes: 20971520 }
    messages:
      ranking: { $ref: "#/components/messages/ranking" }
  dead-letters:
    address: "{prefix}.dead-letters"
    description: Messages that a stage refused. A tombstone clears a letter that was replayed or discarded.
    parameters:
      prefix: { $ref: "#/components/parameters/prefix" }
    bindings:
      kafka:
        partitions: 1
        topicConfiguration: { cleanup.policy: [compact], max.message.bytes: 20971520 }
    messages:
      deadLetter: { $ref: "#/components/messages/deadLetter" }

operations:
  receivePaper: { action: receive, channel: { $ref: "#/channels/papers" } }
  sendReadPaper: { action: send, channel: { $ref: "#/channels/read" } }
  receiveReadPaper: { action: receive, channel: { $ref: "#/channels/read" } }
  sendLinkedPaper: { action: send, channel: { $ref: "#/channels/linked" } }
  receiveLinkedPaper: { action: receive, channel: { $ref: "#/channels/linked" } }
  sendRanking: { action: send, channel: { $ref: "#/channels/rankings" } }
  sendDeadLetter: { action: send, channel: { $ref: "#/channels/dead-letters" } }

components:
  parameters:
    prefix:
      description: The value of `--topic-prefix`.
      default: headwater

  messages:
    paper:
      summary: A GROBID TEI document of up to 16 MiB, as its bytes.
      contentType: application/xml
      payload: { type: string, format: binary }
      bindings:
        kafka:
          key: { type: string, description: "Optional, and at most 4,096 bytes. Echoed as `paper.key`." }
    readPaper:
      summary: A paper's bibliography, with its text packed for `score`.
      description: &frame >-
        A frame: the length of the JSON as 4 big-endian bytes, the JSON that `x-frame-json` describes,
        and then the paper's text as a zlib stream, whose contents are private to a release.
      contentType: application/octet-stream
      payload: { type: string, format: binary }
      x-frame-json: { $ref: ./schemas/read-paper.json }
      bindings:
        kafka:
          key: { type: string, description: The paper's `key`. }
    linkedPaper:
      summary: A paper that is in the graph, with its graph features.
      description: *frame
      contentType: application/octet-stream
      payload: { type: string, format: binary }
      x-frame-json: { $ref: ./schemas/linked-paper.json }
      bindings:
        kafka:
          key: { type: string, description: The paper's `id`. }
    ranking:
      summary: Every entry of a paper's bibliography, best first.
      contentType: application/json
      payload: { $ref: ./schemas/ranking.json }
      bindings:
        kafka:
          key: { type: string, description: "`paper.id`." }
    deadLetter:
      summary: The refused message's value, which is empty if it had none or the letter does not carry it.
      contentType: application/octet-stream
      payload: { type: string, format: binary }
      headers:
        type: object
        required: [headwater-cause]
        properties:
          headwater-cause:
            type: string
            contentMediaType: application/json
            x-json: { $ref: ./schemas/dead-letter-cause.json }
          headwater-key: { type: string, description: The refused message's key. }
      bindings:
        kafka:
          key: { type: string, pattern: "^[\\w.-]+:\\d+:\\d+$", description: The original's topic:partition:offset. }

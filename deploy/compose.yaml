# For one developer's machine: there are no passwords, so every port is published on 127.0.0.1 only.
name: headwater

services:
  kafka:
    image: apache/kafka:4.4.0
    ports:
      - 127.0.0.1:${KAFKA_HOST_PORT:-9092}:9092
    environment:
      KAFKA_HEAP_OPTS: -Xms256m -Xmx768m
      KAFKA_NODE_ID: "1"
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_LISTENERS: HOST://:9092,NETWORK://:19092,CONTROLLER://localhost:19093
      KAFKA_ADVERTISED_LISTENERS: HOST://127.0.0.1:${KAFKA_HOST_PORT:-9092},NETWORK://kafka:19092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: HOST:PLAINTEXT,NETWORK:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_INTER_BROKER_LISTENER_NAME: NETWORK
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:19093
      KAFKA_OFFSETS_TOPIC_NUM_PARTITIONS: "2"
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: "1"
      KAFKA_TRANSACTION_STATE_LOG_NUM_PARTITIONS: "2"
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: "1"
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: "1"
      KAFKA_SHARE_COORDINATOR_STATE_TOPIC_REPLICATION_FACTOR: "1"
      KAFKA_SHARE_COORDINATOR_STATE_TOPIC_MIN_ISR: "1"
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: "0"
      KAFKA_GROUP_MIN_SESSION_TIMEOUT_MS: "1000"
      KAFKA_NUM_NETWORK_THREADS: "2"
      KAFKA_NUM_IO_THREADS: "2"
      KAFKA_BACKGROUND_THREADS: "2"
      KAFKA_LOG_CLEANER_DEDUPE_BUFFER_SIZE: "16777216"
    volumes:
      - kafka:/var/lib/kafka/data
    healthcheck:
      test: [CMD, /opt/kafka/bin/kafka-topics.sh, --bootstrap-server, "kafka:19092", --list]
      interval: 60s
      timeout: 30s
      start_period: 120s
      start_interval: 2s
    stop_grace_period: 60s

  neo4j:
    image: neo4j:5.26.30-community
    ports:
      - 127.0.0.1:${NEO4J_HOST_PORT:-7687}:7687
    environment:
      NEO4J_AUTH: none
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_client_allow__telemetry: "false"
      NEO4J_server_bolt_telemetry_enabled: "false"
      NEO4J_server_http_enabled: "false"
      NEO4J_server_memory_heap_initial__size: 512m
      NEO4J_server_memory_heap_max__size: 1g
      NEO4J_server_memory_pagecache_size: 1g
      NEO4J_db_store_files_preallocate: "false"
      NEO4J_db_tx__log_preallocate: "false"
      NEO4J_db_tx__log_rotation_size: 32m
      NEO4J_db_tx__log_rotation_retention__policy: 2 files
    volumes:
      - neo4j:/data
    healthcheck:
      test: [CMD, cypher-shell, --address, "bolt://127.0.0.1:7687", RETURN 1]
      interval: 60s
      timeout: 30s
      start_period: 120s
      start_interval: 2s
    stop_grace_period: 60s

  # Converts PDFs. Start it with --profile grobid, and pass --grobid http://127.0.0.1:8070.
  grobid:
    profiles: [grobid, headwater]
    image: grobid/grobid:0.8.2-crf
    ports:
      - 127.0.0.1:8070:8070
    init: true
    ulimits:
      core: 0

  headwater:
    profiles: [headwater]
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    ports:
      - 127.0.0.1:9464:9464
    environment:
      HEADWATER_BROKERS: kafka:19092
      HEADWATER_STORE: bolt://neo4j:7687
      HEADWATER_GROBID: http://grobid:8070
      HEADWATER_PROFILE: fast
    depends_on:
      kafka:
        condition: service_healthy
      neo4j:
        condition: service_healthy
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped
    stop_grace_period: 40s

volumes:
  kafka:
  neo4j:

# From the repository root: docker build -f deploy/Dockerfile -t headwater .
# Debian, because the native dependencies need glibc.
FROM node:24-bookworm-slim AS base
WORKDIR /app

FROM base AS build
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY tsconfig*.json ./
COPY scripts scripts
COPY src src
RUN npm run build

FROM base AS dependencies
COPY package.json package-lock.json ./
RUN npm ci --omit=dev --ignore-scripts

FROM base
ENV NODE_ENV=production \
    HEADWATER_HTTP_HOST=0.0.0.0 \
    HEADWATER_HTTP_PORT=9464
COPY --from=dependencies /app/node_modules node_modules
COPY package.json LICENSE ./
COPY cypher cypher
COPY models/fast models/fast
COPY models/standard models/standard
COPY streams streams
COPY --from=build /app/dist dist
USER 1000:1000
EXPOSE 9464
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s \
    CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.HEADWATER_HTTP_PORT}/healthz`).then((response) => process.exit(response.ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/cli/main.js"]
CMD ["run"]

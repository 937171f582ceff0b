import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { deployDirectory } from '../../deploy/launcher/directories.js';
import { KAFKA_TUNING } from '../../deploy/launcher/kafka.js';
import { NEO4J_TUNING } from '../../deploy/launcher/neo4j.js';
import type { Settings } from '../../deploy/launcher/settings.js';

const read = (file: string): string => readFileSync(join(deployDirectory, file), 'utf8');

function asVariables(settings: Settings, variableOf: (name: string) => string): Record<string, string> {
  return Object.fromEntries(Object.entries(settings).map(([name, value]) => [variableOf(name), String(value)]));
}

describe('the Compose file', () => {
  const services: Record<string, { ports: string[]; profiles?: string[]; image: string; environment: object }> = parse(
    read('compose.yaml'),
  ).services;

  it('publishes ports on 127.0.0.1 only', () => {
    for (const port of Object.values(services).flatMap(({ ports }) => ports)) expect(port).toMatch(/^127\.0\.0\.1:/);
  });

  it('starts only the two servers by default', () => {
    expect(Object.keys(services).filter((name) => !services[name].profiles)).toEqual(['kafka', 'neo4j']);
  });

  it.each(['kafka', 'neo4j'])('runs the version of %s that the launcher does', (name) => {
    const version = /:([\d.]+)/.exec(services[name].image)?.[1];
    expect(read(`maven/${name}/pom.xml`)).toContain(`<version>${version}</version>`);
  });

  it("has the launcher's settings", () => {
    expect(services.kafka.environment).toMatchObject(
      asVariables(KAFKA_TUNING, (name) => `KAFKA_${name.replaceAll('.', '_').toUpperCase()}`),
    );
    expect(services.neo4j.environment).toMatchObject(
      asVariables(NEO4J_TUNING, (name) => `NEO4J_${name.replaceAll('_', '__').replaceAll('.', '_')}`),
    );
  });
});

describe('the image', () => {
  it('runs under a numeric user other than root, which Kubernetes can verify', () => {
    expect(read('Dockerfile')).toMatch(/^USER [1-9]\d*:[1-9]\d*$/m);
  });

  it('copies nothing that its ignore file leaves out', () => {
    const allowed = read('Dockerfile.dockerignore').split('\n');
    const copied = [...read('Dockerfile').matchAll(/^COPY (?!--)(.+) \S+$/gm)].flatMap((match) => match[1].split(' '));
    expect(copied).toContain('models/fast');
    for (const path of copied) expect(allowed).toContain(`!${path}`);
  });
});

describe('the Kubernetes manifests', () => {
  it('are all in the kustomization', () => {
    const { resources, patches } = parse(read('kubernetes/kustomization.yaml'));
    const listed = ['kustomization.yaml', ...resources, ...patches.map(({ path }: { path: string }) => path)];
    expect(listed.sort()).toEqual(readdirSync(join(deployDirectory, 'kubernetes')).sort());
  });

  it.each(['read', 'link', 'score'])('run two of %s', (stage) => {
    const { spec } = parse(read(`kubernetes/${stage}.yaml`));
    expect(spec.replicas).toBe(2);
    expect(spec.template.metadata.labels).toMatchObject(spec.selector.matchLabels);
    expect(spec.template.spec.containers[0].args).toEqual(['run', '--stage', stage]);
  });

  it('outwait the 30 s drain, and probe the configured port', () => {
    const pod = parse(read('kubernetes/pod.patch.yaml')).spec.template.spec;
    const { literals } = parse(read('kubernetes/kustomization.yaml')).configMapGenerator[0];
    expect(pod.terminationGracePeriodSeconds).toBeGreaterThan(30);
    expect(literals).toContain(`HEADWATER_HTTP_PORT=${pod.containers[0].ports[0].containerPort}`);
  });
});

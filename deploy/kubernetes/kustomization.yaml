apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

resources:
  - read.yaml
  - link.yaml
  - score.yaml

patches:
  - path: pod.patch.yaml
    target:
      kind: Deployment
  - path: store.patch.yaml
    target:
      kind: Deployment
      name: headwater-(link|score)

images:
  - name: headwater
    newName: registry.example.com/headwater
    newTag: 0.1.0

configMapGenerator:
  - name: headwater
    literals:
      - HEADWATER_BROKERS=kafka:9092
      - HEADWATER_STORE=bolt://neo4j:7687
      - HEADWATER_PROFILE=fast
      - HEADWATER_PARTITIONS=6
      - HEADWATER_REPLICATION=3
      - HEADWATER_HTTP_HOST=0.0.0.0
      - HEADWATER_HTTP_PORT=9464

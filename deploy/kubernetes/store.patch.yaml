# For the stages that reach Neo4j.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: link-and-score
spec:
  template:
    spec:
      containers:
        - name: headwater
          env:
            - name: HEADWATER_NEO4J_USER
              valueFrom:
                secretKeyRef: { name: headwater-neo4j, key: user }
            - name: HEADWATER_NEO4J_PASSWORD
              valueFrom:
                secretKeyRef: { name: headwater-neo4j, key: password }

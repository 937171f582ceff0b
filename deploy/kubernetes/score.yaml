apiVersion: apps/v1
kind: Deployment
metadata:
  name: headwater-score
  labels:
    app.kubernetes.io/name: headwater
    app.kubernetes.io/component: score
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: headwater
      app.kubernetes.io/component: score
  template:
    metadata:
      labels:
        app.kubernetes.io/name: headwater
        app.kubernetes.io/component: score
    spec:
      containers:
        - name: headwater
          image: headwater
          args: [run, --stage, score]
          resources:
            requests: { cpu: "1", memory: 512Mi }
            limits: { cpu: "2", memory: 2Gi }

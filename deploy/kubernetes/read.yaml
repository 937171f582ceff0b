apiVersion: apps/v1
kind: Deployment
metadata:
  name: headwater-read
  labels:
    app.kubernetes.io/name: headwater
    app.kubernetes.io/component: read
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: headwater
      app.kubernetes.io/component: read
  template:
    metadata:
      labels:
        app.kubernetes.io/name: headwater
        app.kubernetes.io/component: read
    spec:
      containers:
        - name: headwater
          image: headwater
          args: [run, --stage, read]
          resources:
            requests: { cpu: "1", memory: 512Mi }
            limits: { cpu: "2", memory: 2Gi }

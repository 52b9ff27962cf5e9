on: push
permissions:
  contents: read
jobs:
  grade:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm ci
      - run: npx topple judge count_above.py submissions/* --format csv > grades.csv || test $? = 1
      - uses: actions/upload-artifact@v4
        with:
          path: grades.csv
